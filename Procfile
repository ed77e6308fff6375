web: gunicorn app:app --preload --worker-class gthread --threads 8 --forwarded-allow-ips= --limit-request-line 8190
