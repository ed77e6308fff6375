FROM python:3.11-slim
WORKDIR /app
COPY requirements.txt ./
RUN pip install --no-cache-dir -r requirements.txt
COPY app.py ./
COPY blackjack blackjack
COPY static static
COPY templates templates
RUN useradd --system blackjack && install -d -o blackjack /data
USER blackjack
ENV BLACKJACK_IMAGE=yes PORT=8000 DATABASE_URL=sqlite:////data/blackjack.sqlite3
EXPOSE 8000
HEALTHCHECK CMD python -c "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['PORT'])"
CMD ["gunicorn", "app:live", "--preload", "--config", "python:blackjack.procfile"]
