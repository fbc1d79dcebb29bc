FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv --without-pip /opt/heist \
  && pip --python /opt/heist/bin/python install --no-cache-dir --requirement /source/requirements.txt /source

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group heist && install -d -o heist -g heist -m 700 /data
COPY --from=build /opt/heist /opt/heist
ENV PATH=/opt/heist/bin:$PATH HEIST_DATA_DIR=/data PYTHONUNBUFFERED=1
USER heist
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["heist", "serve", "--no-browser"]
