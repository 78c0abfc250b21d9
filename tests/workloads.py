"""Work for other processes, which have to be able to import it."""

import os
import time


def with_pid(item, jobs):
    return item, os.getpid()


def die_once(item, jobs):
    number, marker = item
    if number == 20 and not marker.exists():
        marker.touch()
        os._exit(1)
    return number


def always_die(item, jobs):
    os._exit(1)


def refuse(item, jobs):
    raise FileNotFoundError(item)


def sleep(seconds, jobs):
    time.sleep(seconds)
