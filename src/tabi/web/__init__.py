"""The pages. `shell/` and `shared/` hold their files, and the modules here gather them to be sent."""
