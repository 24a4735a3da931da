"""The trip that follows the planning: how it is travelled, scored, solved and told."""
