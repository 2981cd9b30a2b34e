/** The one interface to a user's shop. Each kind of shop has a package below this one. */
@NullMarked
package app.lote.remote.shop;

import org.jspecify.annotations.NullMarked;
