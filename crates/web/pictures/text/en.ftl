### The player's own pictures.

unnamed = Picture

## Why a picture was not kept

about-file = { $name }: { $cause }
empty = This file is empty, so it is not a picture. Choose another.
not-a-picture = This file is not a picture. Choose a JPEG, PNG, WebP, GIF or AVIF file.
unreadable = This file could not be read. Choose it again.
damaged = This { $format } file is damaged or cut short. Choose another copy of it.
unsupported = This browser cannot open { $format } pictures. Save it as JPEG or PNG, and choose that.
svg = An SVG drawing cannot be used. Save it as PNG, and choose that.
too-many-bytes = This file takes { NUMBER($megabytes) } MB, and the limit is { NUMBER($limit) } MB. Choose a smaller copy.
too-many-pixels = This picture has { NUMBER($megapixels) } megapixels, and the limit is { NUMBER($limit) }. Choose a smaller copy.
no-scaler = The picture could not be prepared. Check the connection, then try again.
no-name = A picture needs a name.
