/** Reads other services' JSON as a stream, within limits. */
@NullMarked
package app.lote.remote.json;

import org.jspecify.annotations.NullMarked;
