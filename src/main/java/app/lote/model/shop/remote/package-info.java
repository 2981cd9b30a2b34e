/** What a shop's connector is given, and what it reads from the shop. */
@NullMarked
package app.lote.model.shop.remote;

import org.jspecify.annotations.NullMarked;
