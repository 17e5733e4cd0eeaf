package dev.waymark.business.businesses;

import dev.waymark.common.places.geometry.Geohash;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.places.published.Status;
import dev.waymark.common.site.SiteId;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "business")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields of the rows that it loads.
class BusinessRecord {
  @Converter(autoApply = true)
  static class StatusName implements AttributeConverter<Status, String> {
    @Override
    public String convertToDatabaseColumn(Status status) {
      return status.name();
    }

    @Override
    public Status convertToEntityAttribute(String name) {
      return Status.valueOf(name);
    }
  }

  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  private long id;

  private int siteId;
  private long ownerId;
  private @Nullable String externalId;

  @SuppressWarnings("UnusedVariable") // Only imports read it.
  private boolean curated;

  @Version private int version;
  @Embedded private Details details;

  @SuppressWarnings("UnusedVariable") // Only searches read it.
  private String geohash;

  private List<String> images;
  private Instant createdAt;
  private Instant updatedAt;

  BusinessRecord() {}

  BusinessRecord(Actor owner, Details details, Instant now) {
    siteId = owner.site().value();
    ownerId = owner.user();
    curated = false;
    createdAt = now;
    set(details, List.of(), now);
  }

  final void set(Details newDetails, List<String> newImages, Instant now) {
    details = newDetails;
    geohash = Geohash.of(newDetails.position(), Geohash.FINEST).text();
    images = new ArrayList<>(newImages);
    updatedAt = now;
  }

  Stored stored() {
    return new Stored(
        new SiteId(siteId),
        ownerId,
        version,
        new Business(id, externalId, details, createdAt, updatedAt),
        List.copyOf(images));
  }
}
