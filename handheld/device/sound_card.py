"""Plays WAV files through SDL's own queue.

pygame's mixer would do it too, but loads three megabytes of decoders for music.
"""

import ctypes
from ctypes import c_int, c_uint8, c_uint16, c_uint32, c_void_p

import pygame

from handheld.device import sdl

# Every sound has one channel of 16 bits, at this many samples a second.
RATE = 22050
_SIGNED_16_BITS, _BYTES_A_SECOND = 0x8010, 2 * RATE
_AUDIO, _FULL_VOLUME, _SAMPLES_AT_A_TIME = 0x10, 128, 512


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        *(("rate", c_int), ("format", c_uint16), ("channels", c_uint8), ("silence", c_uint8)),
        *(("samples", c_uint16), ("padding", c_uint16), ("size", c_uint32)),
        *(("callback", c_void_p), ("userdata", c_void_p)),
    )


class SoundCard:
    """Open from when it is made, which raises OSError if it cannot be."""

    def __init__(self) -> None:
        library = sdl.library()
        if library is None or library.SDL_InitSubSystem(_AUDIO):
            raise OSError(pygame.get_error())
        wanted = _AudioSpec(RATE, _SIGNED_16_BITS, channels=1, samples=_SAMPLES_AT_A_TIME)
        self._sdl, self._queued = library, b""
        self._device = library.SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, 0)
        if not self._device:
            library.SDL_QuitSubSystem(_AUDIO)
            raise OSError(pygame.get_error())
        library.SDL_PauseAudioDevice(self._device, 0)

    def play(self, path: str) -> float:
        """Mix it into whatever is still to be heard. Gives the seconds that all of that lasts."""
        with open(path, "rb") as file:
            chunk = file.read().partition(b"data")[2]
        sound = chunk[4 : 4 + int.from_bytes(chunk[:4], "little")]
        library, device = self._sdl, self._device
        library.SDL_LockAudioDevice(device)
        unheard = self._queued[len(self._queued) - library.SDL_GetQueuedAudioSize(device) :]
        mixed = ctypes.create_string_buffer(unheard, max(len(unheard), len(sound)))
        library.SDL_MixAudioFormat(mixed, sound, _SIGNED_16_BITS, len(sound), _FULL_VOLUME)
        self._queued = mixed.raw
        library.SDL_ClearQueuedAudio(device)
        library.SDL_QueueAudio(device, mixed, len(mixed))
        library.SDL_UnlockAudioDevice(device)
        return len(mixed) / _BYTES_A_SECOND

    def close(self) -> None:
        self._sdl.SDL_CloseAudioDevice(self._device)
        self._sdl.SDL_QuitSubSystem(_AUDIO)
