/** Commands for saved price sources. */
@NullMarked
package app.lote.cli.command.source;

import org.jspecify.annotations.NullMarked;
