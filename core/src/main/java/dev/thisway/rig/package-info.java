/** What mirroring a rig or its animations needs in any file format: which joint is which one's partner, and how a pose changes. */
package dev.thisway.rig;
