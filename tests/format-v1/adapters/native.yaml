version: 1
type: http
url: https://127.0.0.1:8443/memory
tls: {ca: ca.pem, cert: client.pem, key: client.key}
