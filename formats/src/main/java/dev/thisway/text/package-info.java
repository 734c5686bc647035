/**
 * Positions and rotations as text: what engines print and paste ({@link dev.thisway.text.EngineText}), and tables
 * ({@link dev.thisway.text.CsvConverter}).
 */
package dev.thisway.text;
