"""What is measured from an episode's log. It may improve, and then rescores stored runs."""
