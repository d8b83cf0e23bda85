# Put DISCORD_TOKEN in .env beside this file, then:
#   docker compose up --detach --build
#   docker compose logs                  # shows the invite link
#   docker compose exec purrnyard purrnyard status
services:
  purrnyard:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token of your bot in .env}
      DAILY_BACKUPS: ${DAILY_BACKUPS:-}
      DEV_GUILD_ID: ${DEV_GUILD_ID:-}
      DISCORD_PROXY: ${DISCORD_PROXY:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      DISCORD_GATEWAY_URL: ${DISCORD_GATEWAY_URL:-}
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
