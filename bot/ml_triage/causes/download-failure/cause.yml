title: Download failure
description: "Fetching something fails: network, proxy, TLS, 404 or checksum"
colour: "c5def5"
