"""A script that runs inside a new network namespace, and keeps the namespace alive until its parent closes a socket.

It creates a TUN device there, and sends the device's file descriptor to the parent. Its standard input is that socket.
"""

import fcntl
import os
import socket
import struct
import subprocess
import sys

# From <linux/if_tun.h>: the ioctl that creates the device, and the flags for plain IP packets with no extra header.
TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000

if __name__ == "__main__":
    wire = os.open("/dev/net/tun", os.O_RDWR)
    # The struct is an `ifreq`: the device's name, its flags, and padding.
    fcntl.ioctl(wire, TUNSETIFF, struct.pack("16sH22x", b"lab0", IFF_TUN | IFF_NO_PI))
    for words in "link set lo up", f"address add {sys.argv[1]}/24 dev lab0", "link set lab0 up":
        subprocess.run(["ip", *words.split()], check=True)
    parent = socket.socket(fileno=sys.stdin.fileno())
    socket.send_fds(parent, [b"!"], [wire])  # A descriptor must travel with at least one byte.
    parent.recv(1)
