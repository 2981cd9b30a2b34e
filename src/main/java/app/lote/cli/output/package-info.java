/** A command's streams, and the tables, summaries and progress lines that go to them. */
@NullMarked
package app.lote.cli.output;

import org.jspecify.annotations.NullMarked;
