FROM python:3.11-slim

RUN useradd --system --uid 10001 purrnyard \
    && install -d -m 700 -o purrnyard /data /var/cache/purrnyard

COPY . /tmp/source
RUN pip install --no-cache-dir --only-binary numba,llvmlite \
        --constraint /tmp/source/constraints.txt /tmp/source \
    && rm -r /tmp/source

USER 10001
WORKDIR /data
ENV DATABASE_PATH=/data/purrnyard.sqlite3 \
    NUMBA_CACHE_DIR=/var/cache/purrnyard \
    PYTHONUNBUFFERED=1

# Compile the computer players. On another model of CPU they compile again when first needed.
RUN python -m ai.players

VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=1m CMD ["purrnyard", "status", "--brief"]
ENTRYPOINT ["purrnyard"]
CMD ["serve"]
