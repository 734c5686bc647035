/** The numbers and names that pasted text, tables and pose files share. Not exported. */
package dev.thisway.text.value;
