/** Commands for suppliers and their offers. */
@NullMarked
package app.lote.cli.command.supplier;

import org.jspecify.annotations.NullMarked;
