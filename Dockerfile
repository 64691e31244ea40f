FROM python:3.12-slim AS build
ENV PATH=/opt/residual-guard/venv/bin:$PATH RESIDUAL_GUARD_CACHE=/opt/residual-guard/cache
WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY guard guard
COPY server server
COPY training training
COPY vocab vocab
RUN python -m venv /opt/residual-guard/venv
RUN pip install --no-cache-dir ".[server]"
# The downloaded models stay behind in this stage. Only the readers built from them are needed.
RUN residual-guard prepare

FROM python:3.12-slim
ENV PATH=/opt/residual-guard/venv/bin:$PATH RESIDUAL_GUARD_CACHE=/opt/residual-guard/cache HF_HUB_OFFLINE=1
COPY --from=build /opt/residual-guard /opt/residual-guard
RUN useradd --uid 10001 guard
USER 10001
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=5); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["residual-guard", "serve", "--host", "0.0.0.0"]
