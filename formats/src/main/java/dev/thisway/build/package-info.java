/** What every game's builds have in common: turning, the report of what is not exact, and safe writing. */
package dev.thisway.build;
