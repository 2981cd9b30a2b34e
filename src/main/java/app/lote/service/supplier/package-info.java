/** What a user can ask of suppliers, and the schedule of their links. */
@NullMarked
package app.lote.service.supplier;

import org.jspecify.annotations.NullMarked;
