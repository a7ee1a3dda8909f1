//! Ways to place nodes on a plane.
