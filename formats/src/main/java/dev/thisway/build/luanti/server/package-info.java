/** Makes a node dump with the user's own Luanti server, and keeps it. */
package dev.thisway.build.luanti.server;
