/** Groups of options that several commands take. */
@NullMarked
package app.lote.cli.command.option;

import org.jspecify.annotations.NullMarked;
