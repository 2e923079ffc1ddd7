FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/erstwhile \
    && /opt/erstwhile/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/erstwhile /opt/erstwhile
RUN useradd --create-home erstwhile && install -d -o erstwhile /data
USER erstwhile
ENV PATH=/opt/erstwhile/bin:$PATH ERSTWHILE_HOST=0.0.0.0 ERSTWHILE_PORT=8000 ERSTWHILE_DATA_DIR=/data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=2m \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"ERSTWHILE_PORT\"]}/readyz')"]
ENTRYPOINT ["erstwhile"]
CMD ["serve"]
