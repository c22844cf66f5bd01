FROM python:3.13-slim-trixie

# pg_dump makes the backups, and must be no older than the PostgreSQL in docker-compose.yml.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*

COPY requirements.txt /source/
RUN pip install --no-cache-dir -r /source/requirements.txt
COPY . /source/
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --uid 10001 --create-home laserwar \
    && install -d -m 700 -o laserwar /data

ENV LASERWAR_DATA_DIR=/data PYTHONUNBUFFERED=1
USER laserwar
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["laserwar", "serve", "--no-browser"]
