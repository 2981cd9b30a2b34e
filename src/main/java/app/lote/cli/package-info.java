/** The terminal commands, their output and their exit status. They run in whichever process owns the data folder. */
@NullMarked
package app.lote.cli;

import org.jspecify.annotations.NullMarked;
