"""What every page needs: the session, guards, language, errors, pools, and shared words."""
