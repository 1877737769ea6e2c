FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/ml-triage \
    && /opt/ml-triage/bin/pip install --no-cache-dir --requirement requirements.txt

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --create-home --skel /dev/null triage
COPY --from=build /opt/ml-triage /opt/ml-triage
ENV PATH=/opt/ml-triage/bin:$PATH PORT=8080 PYTHONUNBUFFERED=1
USER 10001
# The SQLite file and the credentials from set-up are kept in the working directory.
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["ml-triage"]
CMD ["serve"]
