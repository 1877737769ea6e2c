- name: untrusted-certificate
  remedy: untrusted-certificate
  needs: [curl, openssl]
  title: The weights cannot be fetched at work
  setup: |
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out company-ca.pem
    echo weights > weights.bin
    cat > serve.py <<'END'
    import http.server, ssl
    server = http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("company-ca.pem", "key.pem")
    server.socket = context.wrap_socket(server.socket, server_side=True)
    print(server.server_port, flush=True)
    server.serve_forever()
    END
  shell: read -r PORT < <("$LAB_PYTHON" serve.py 2>/dev/null)
  command: curl -fsS -o model.bin "https://localhost:$PORT/weights.bin"
  take: 'point `(\w+)` at'
  apply: export "$1=company-ca.pem"
