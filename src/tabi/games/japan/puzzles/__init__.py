"""Nearly finished weeks whose highest total is proven. See docs/puzzles.md."""
