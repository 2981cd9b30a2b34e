/** What a user can ask about their shops. */
@NullMarked
package app.lote.service.shop;

import org.jspecify.annotations.NullMarked;
