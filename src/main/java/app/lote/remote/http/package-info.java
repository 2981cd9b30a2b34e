/** Connecting, pacing and waiting, as every client of another's service needs them. */
@NullMarked
package app.lote.remote.http;

import org.jspecify.annotations.NullMarked;
