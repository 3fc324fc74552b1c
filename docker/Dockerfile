# The ibldb command, for the server in docker-compose.yml.
FROM python:3.11-slim
COPY pyproject.toml README.md /source/
COPY ibldb /source/ibldb
COPY migrations /source/migrations
RUN pip install --no-cache-dir /source && rm -r /source
USER nobody
ENTRYPOINT ["ibldb"]
