/** What is known about each node: the tables, and how they are made from the engine's node definitions. */
package dev.thisway.build.luanti.nodes;
