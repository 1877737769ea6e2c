facts:
  hugging_face: {sees: 'huggingface|hf_hub|\bhf\.co\b'}
  pip: {sees: '\bpip3? (?:install|download)|pip[/\\._]_?vendor|Could not install packages|Could not fetch URL'}
  java: {sees: 'SunCertPathBuilder|PKIX path'}
  curl: {sees: 'curl: \(\d+\)', where: line}
  git: {sees: 'fatal: unable to access', where: line}
  python_ssl: {sees: 'CERTIFICATE_VERIFY_FAILED'}
  tried_proxy: {sees: '\bhttps?_proxy\b|--proxy'}
  tried_again: {where: words, sees: 'retr(?:y|ied)|(?:several|many|multiple|\d+) times|every time|tried again'}
  # Why it failed is often on another line than the tool's own summary.
  certificate: {sees: 'CERTIFICATE_VERIFY_FAILED|certificate verif|valid certification path|SSL certificate problem|self.signed certificate|x509: certificate'}
  checksum: {sees: 'Checksum was|checksum (?:verification )?(?:failed|mismatch)|ChecksumError|hash mismatch|DO NOT MATCH THE HASHES|computed checksum did NOT'}
  gone: {sees: '\b404:? (?:Client Error|Not Found)|(?:error|returned|status code):? 404\b'}
  unreachable: {sees: 'Could not resolve host|Name or service not known|name resolution|Unknown ?host|getaddrinfo failed|Network is unreachable|Connection refused|Failed (?:to )?connect|resolve host|ProxyError|connect timed out|ConnectTimeout'}
  slow: {sees: 'timed out|Timeout|Connection reset|Premature EOF|IncompleteRead|early EOF'}
  offline: {where: words, sees: '(?:\bno|without|n.t have|not have) (?:direct |outbound )?(?:internet|network access)|air.?gapped|\b(?:is|are) offline|offline (?:machine|node|server|cluster)'}
  wanted_file: {where: line, capture: 'find file ([\w.+-]+) anywhere'}
  the_file: {value: "'`' ~ wanted_file ~ '`' if wanted_file else 'the file'"}
  by_hand:
    text: |
      % if builder == 'bazel'
      download the file elsewhere and pass its folder with `--distdir`
      % elif builder == 'spack'
      download the file elsewhere and add it to a Spack mirror
      % elif builder == 'easybuild'
      download {{ the_file }} elsewhere and put it in EasyBuild's source path (`eb --show-config` prints it)
      % elif hugging_face
      download the model elsewhere and load it from a local folder
      % elif pip and offline
      fetch the wheels elsewhere with `pip download`, and install them with `--no-index --find-links DIR`
      % elif offline
      download the file elsewhere and copy it over, or use a mirror inside your network
      % else
      use a mirror
      % endif

remedies:
  - name: untrusted-certificate
    case: The server's certificate is not trusted
    advice: Add the CA bundle in that tool's own setting, with verification on
    when: certificate
    reply: |
      The server's certificate was not signed by an authority that this tool trusts, which usually means a proxy that inspects TLS, or
      an outdated certificate store. Keep verification on, and
      % if java
      import your organisation's CA certificate into a Java trust store with `keytool`{{ ', then name it with `startup --host_jvm_args=-Djavax.net.ssl.trustStore=PATH`' if builder == 'bazel' }}.
      % elif macos and python_ssl and not pip
      run `Install Certificates.command` from your Python's folder, or point `SSL_CERT_FILE` at a CA bundle.
      % else
      point {{ '`GIT_SSL_CAINFO`' if git else '`CURL_CA_BUNDLE`' if curl else '`PIP_CERT`' if pip else '`SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE`' }} at a
      current CA bundle that includes your organisation's certificate.
      % endif

  - name: changed-download
    case: A download has the wrong checksum
    advice: Fetch it afresh; change the checksum only after comparing
    when: checksum
    reply: |
      The file that arrived is not the one the recipe expects. Delete the cached copy
      {{- ' (`spack clean --downloads --stage`)' if builder == 'spack' else ' (`bazel clean --expunge`)' if builder == 'bazel' }} and retry: a different wrong checksum
      each time means a cut-off download or a proxy's error page. The same one each time means that upstream changed the file; compare its contents before updating the checksum.

  - name: access-denied
    case: The server answers 401 or 403
    advice: Get access and sign in
    error: '\b40[13] (?:Client Error|Forbidden|Unauthorized)|(?:error|returned|status code):? 40[13]\b|GatedRepoError|gated repo'
    reply: |
      The server was reached and refused access.
      % if hugging_face
      Check the model's name; if it is gated or private, accept its terms on its page, then log in with a token (`hf auth login`, or `HF_TOKEN`).
      % else
      Check whether the file needs credentials or a licence to be accepted; if not, {{ by_hand }}.
      % endif

  - name: moved-download
    case: The file is gone (404)
    advice: A current address or recipe
    when: gone
    reply: |
      The server no longer has a file at that address, so retrying will not help. Update to the latest version of the project or recipe,
      which may have the new URL; otherwise find where the file moved and correct it{{ ', or ' ~ by_hand if builder in ('bazel', 'spack', 'easybuild') }}.

  - name: offline-machine
    case: The reporter says that the machine has no internet access
    advice: Fetch it elsewhere, for that tool's own local source
    when: offline and not tried_proxy
    reply: |
      This step downloads a file, which a machine without internet access cannot do. Instead, {{ by_hand }}.
      {{ '`HF_HUB_OFFLINE=1` stops the attempts to connect.' if hugging_face }}

  - name: unreachable-host
    case: The host cannot be resolved or reached
    advice: Check DNS and the proxy, or fetch it elsewhere
    when: unreachable
    reply: |
      This machine could not reach the server. Check its DNS and network{{ ' from inside the container' if docker }}.
      % if tried_proxy
      As a proxy is set, check its address and that the failing process inherits it.
      % else
      Behind a proxy, set `HTTPS_PROXY` and `HTTP_PROXY`{{ ' (as `--build-arg` for a build)' if docker }}.
      % endif
      If the server is blocked or down, {{ by_hand }}.

  - name: server-error
    case: The server answers 5xx or 429
    advice: Wait and retry
    error: '(?:HTTP|error|returned|status code):? (?:50[0-4]|429)\b|\b(?:50[0-4]|429) (?:Server Error|Client Error|Service Unav|Bad Gateway|Too Many)'
    reply: |
      The server was reached, and answered that it is failing or overloaded, so nothing on your side is at fault. Retry later; if it lasts, {{ by_hand }}.

  - name: slow-download
    case: A download times out or is cut off
    advice: Retry with a longer time-out, in that tool's own setting
    when: slow
    reply: |
      The connection stalled or was cut before the download finished. {{ 'Allow it more time' if tried_again else 'Retry, allowing more time' }}
      % if pip
      with `PIP_DEFAULT_TIMEOUT=120`.
      % elif builder == 'bazel'
      with `--http_timeout_scaling=5`.
      % elif builder == 'spack'
      with `spack config add config:connect_timeout:120`.
      % elif hugging_face
      with `HF_HUB_DOWNLOAD_TIMEOUT=120`.
      % else
      if the tool has a time-out setting.
      % endif
      If it keeps failing, check any proxy in between, or {{ by_hand }}.

  - name: failed-download
    case: Any other download fails
    advice: Try the address by hand
    reply: |
      A file could not be fetched. `curl -IL` with its address, from the same machine, shows whether the file has moved or
      the network or a proxy is in the way. If a retry fails too, {{ by_hand }}.
    ask: "{{ ask_for_the_error if not shown }}"
