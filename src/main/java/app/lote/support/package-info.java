/** What every package may use: failures, range checks, threads and change signals. */
@NullMarked
package app.lote.support;

import org.jspecify.annotations.NullMarked;
