"""Matched peer and company scenarios with riders and a closing report, played on the fiduciary world."""
