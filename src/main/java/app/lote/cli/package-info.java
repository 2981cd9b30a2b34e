/** Parses a terminal's arguments and runs the command, in whichever process owns the data folder. */
@NullMarked
package app.lote.cli;

import org.jspecify.annotations.NullMarked;
