/** Downloads a list from its link. */
@NullMarked
package app.lote.remote.link;

import org.jspecify.annotations.NullMarked;
