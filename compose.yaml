services:
  blackjack:
    build: .
    restart: unless-stopped
    ports: ["8000:8000"]
    environment:
      DATABASE_URL: postgres://blackjack@database/blackjack
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD=choose-one in a file called .env}
      WEB_CONCURRENCY: ${WEB_CONCURRENCY:-2}
      BLACKJACK_URL: ${BLACKJACK_URL:-}
      BLACKJACK_PROXIES: ${BLACKJACK_PROXIES:-}
      BLACKJACK_TITLE: ${BLACKJACK_TITLE:-}
      BLACKJACK_DESCRIPTION: ${BLACKJACK_DESCRIPTION:-}
      BLACKJACK_TWITTER: ${BLACKJACK_TWITTER:-}
    depends_on:
      database: { condition: service_healthy }
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: blackjack
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD=choose-one in a file called .env}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username blackjack
      interval: 3s
      retries: 20
volumes:
  games:
