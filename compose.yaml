# Put the token in .env, then: docker compose up -d --build
services:
  gomoku:
    build: .
    restart: unless-stopped
    stop_grace_period: 15s
    env_file: .env
    environment:
      # Inside the container. Nothing is reached from outside but the ports that are listed below.
      HOST: 0.0.0.0
      # BACKUP_COPY: /copy
    volumes:
      - data:/data
      # For BACKUP_COPY: a synced or removable folder that user 1000 may write in.
      # - /path/to/folder:/copy
    # For the live board, behind a tunnel or proxy on this computer.
    # ports:
    #   - 127.0.0.1:8080:8080
    logging:
      driver: local

volumes:
  # Named outright, so that a new version in a folder of another name finds the games.
  data:
    name: gomoku
