/** What all commands share. The commands themselves are in the subpackages, one to a file. */
@NullMarked
package app.lote.cli.command;

import org.jspecify.annotations.NullMarked;
