/** A command's invocation, streams and exit status, and the tables, summaries and progress lines that it prints. */
@NullMarked
package app.lote.cli.output;

import org.jspecify.annotations.NullMarked;
