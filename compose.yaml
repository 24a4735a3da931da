services:
  tabi:
    build: .
    restart: unless-stopped
    init: true
    # Only this machine can connect, as a proxy for HTTPS does. To let your network in, use "8000:8000".
    ports: ["127.0.0.1:8000:8000"]
    environment:
      TABI_PUBLIC_URL: ${TABI_PUBLIC_URL:-}
      TABI_PROXY: ${TABI_PROXY:-}
    volumes: ["data:/data"]

volumes:
  data:
