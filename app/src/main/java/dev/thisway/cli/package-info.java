/** The command line. It reads options and prints results, and has no geometry of its own. */
package dev.thisway.cli;
