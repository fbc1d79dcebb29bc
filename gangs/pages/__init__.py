"""The pages under /gangs/."""
