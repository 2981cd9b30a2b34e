/** Commands for the data folder, the settings and unattended work. */
@NullMarked
package app.lote.cli.command.system;

import org.jspecify.annotations.NullMarked;
