/** Commands that start, steer and show imports and other jobs. */
@NullMarked
package app.lote.cli.command.job;

import org.jspecify.annotations.NullMarked;
